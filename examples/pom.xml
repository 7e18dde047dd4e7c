<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.regraft</groupId>
    <artifactId>regraft-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <packaging>pom</packaging>
  <description>Lists the examples, so that the quick start can be built without them.</description>

  <modules>
    <module>quickstart</module>
    <module>uop-opt</module>
    <module>paths</module>
    <module>query</module>
    <module>calcite</module>
    <module>manual</module>
    <module>maven</module>
  </modules>
</project>
