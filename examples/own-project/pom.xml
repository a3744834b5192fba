<?xml version="1.0" encoding="UTF-8"?>
<!-- A project of your own. Run `mvn install` in heaplab once, copy this folder anywhere, and run `mvn verify` in it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.example</groupId>
  <artifactId>own-project</artifactId>
  <version>1.0-SNAPSHOT</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
    <heaplab.version>0.1.0-SNAPSHOT</heaplab.version>
    <!-- Enough to see that it runs. For figures to trust: -Dbenchmark= -->
    <benchmark>--forks 1 --warmup 200ms --measure 200ms --threads 1 --timing-only</benchmark>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.heaplab</groupId>
      <artifactId>allocator-core</artifactId>
      <version>${heaplab.version}</version>
    </dependency>
    <!-- The contract is a set of jqwik properties, which JUnit 5 runs. -->
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <!-- The JMH benchmark, with its workloads and peers. -->
    <dependency>
      <groupId>dev.heaplab</groupId>
      <artifactId>cli</artifactId>
      <version>${heaplab.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.3.0</version>
        <executions>
          <execution>
            <goals>
              <goal>select-jdk-toolchain</goal>
            </goals>
            <configuration>
              <version>[25,26)</version>
              <!-- Without a toolchain, the benchmark would run on whichever java is on the PATH. -->
              <useJdk>Never</useJdk>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>--enable-native-access=ALL-UNNAMED</argLine>
          <properties>
            <configurationParameters>
              jqwik.database=
              jqwik.reporting.onlyfailures=true
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.1.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>java</executable>
              <classpathScope>test</classpathScope>
              <workingDirectory>${project.build.directory}</workingDirectory>
              <commandlineArgs>--enable-native-access=ALL-UNNAMED -classpath %classpath dev.heaplab.cli.Heaplab compare random-replace --allocator smallest-bin,tlsf ${benchmark}</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
