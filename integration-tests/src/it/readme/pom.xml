<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>demo</groupId>
  <artifactId>readme</artifactId>
  <version>1</version>
  <properties><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>

  <dependencies>
    <dependency><groupId>dev.regraft</groupId><artifactId>patterns-annotations</artifactId><version>0.2.0</version></dependency>
    <dependency><groupId>dev.regraft</groupId><artifactId>rewrite-engine</artifactId><version>0.2.0</version></dependency>
  </dependencies>
  <build><plugins><plugin>
    <artifactId>maven-compiler-plugin</artifactId>
    <version>3.16.0</version>
    <configuration>
      <release>17</release>
      <annotationProcessorPaths>
        <path><groupId>dev.regraft</groupId><artifactId>patterns-processor</artifactId><version>0.2.0</version></path>
      </annotationProcessorPaths>
    </configuration>
  </plugin></plugins></build>
</project>
