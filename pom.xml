<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.regraft</groupId>
    <artifactId>regraft-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>parent/pom.xml</relativePath>
  </parent>

  <artifactId>regraft-build</artifactId>
  <packaging>pom</packaging>
  <name>Regraft build</name>
  <description>Chooses the modules to build. How they are built is in parent/pom.xml.</description>

  <modules>
    <module>parent</module>
    <module>patterns-annotations</module>
    <module>rewrite-engine</module>
    <module>patterns-processor</module>
    <module>symbolic-rules</module>
  </modules>

  <!-- Any other profile of this file switches "all" off, so those that must not are in the parent. -->
  <profiles>
    <profile>
      <id>all</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>examples/quickstart</module>
        <module>examples/uop-opt</module>
        <module>examples/paths</module>
        <module>examples/query</module>
        <module>examples/compiler</module>
        <module>examples/joins</module>
        <module>examples/calcite</module>
        <module>examples/trino</module>
        <module>integration-tests</module>
        <module>benchmarks</module>
      </modules>
    </profile>

    <profile>
      <id>libraries</id>
      <build>
        <defaultGoal>install</defaultGoal>
      </build>
    </profile>

    <profile>
      <id>quickstart</id>
      <modules>
        <module>examples/quickstart</module>
      </modules>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <profile>
      <id>benchmarks</id>
      <modules>
        <module>examples/uop-opt</module>
        <module>examples/query</module>
        <module>benchmarks</module>
      </modules>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>
  </profiles>
</project>
