<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.platen</groupId>
    <artifactId>platen</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>platen-apex</artifactId>
  <description>Apache Apex operators over platen-core.</description>

  <dependencies>
    <dependency>
      <groupId>io.platen</groupId>
      <artifactId>platen-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.platen</groupId>
      <artifactId>platen-apex-runtime</artifactId>
      <type>pom</type>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>${apex.opens}</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
