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

  <artifactId>platen-cli</artifactId>
  <description>The platen command.</description>

  <dependencies>
    <dependency>
      <groupId>io.platen</groupId>
      <artifactId>platen-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.platen</groupId>
      <artifactId>platen-apex</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>io.platen</groupId>
      <artifactId>platen-apex-runtime</artifactId>
      <type>pom</type>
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
