<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.heaplab</groupId>
    <artifactId>bench</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>guest</artifactId>
  <description>Runs Java programs with their objects on a heap.</description>

  <dependencies>
    <dependency>
      <groupId>dev.heaplab</groupId>
      <artifactId>heap-models</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.heaplab</groupId>
      <artifactId>gc-plugins</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
