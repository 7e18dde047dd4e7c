<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- The parent gives the plugins' versions and the processor path. -->
  <parent>
    <groupId>dev.regraft</groupId>
    <artifactId>regraft-parent</artifactId>
    <version>@project.version@</version>
    <relativePath/>
  </parent>

  <artifactId>minimized</artifactId>
  <description>One jar, from which Shade drops each class that no other class names.</description>

  <dependencies>
    <dependency>
      <groupId>dev.regraft</groupId>
      <artifactId>patterns-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.regraft</groupId>
      <artifactId>rewrite-engine</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>minimized</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <minimizeJar>true</minimizeJar>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
