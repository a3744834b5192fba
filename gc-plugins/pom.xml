<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.heaplab</groupId>
    <artifactId>heaplab</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>gc-plugins</artifactId>
  <description>The collectors, and the public parts that they are made of.</description>

  <dependencies>
    <dependency>
      <groupId>dev.heaplab</groupId>
      <artifactId>heap-models</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jctools</groupId>
      <artifactId>jctools-core-jdk11</artifactId>
    </dependency>
    <!-- Independent readers of our GC logs and heap dumps. -->
    <dependency>
      <groupId>com.github.chewiebug</groupId>
      <artifactId>gcviewer</artifactId>
      <version>1.36</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.netbeans.modules</groupId>
      <artifactId>org-netbeans-lib-profiler</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
