<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.heaplab</groupId>
    <artifactId>heaplab</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>allocator-core</artifactId>
  <description>Off-heap memory, the allocator API, strategies, paths and the allocator contract.</description>

  <dependencies>
    <dependency>
      <groupId>org.jctools</groupId>
      <artifactId>jctools-core-jdk11</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik-api</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
