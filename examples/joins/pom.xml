<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.regraft</groupId>
    <artifactId>regraft-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../parent/pom.xml</relativePath>
  </parent>

  <artifactId>joins</artifactId>
  <name>Regraft example: joins</name>
  <description>Join ordering by equality saturation.</description>

  <dependencies>
    <dependency>
      <groupId>dev.regraft</groupId>
      <artifactId>patterns-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.regraft</groupId>
      <artifactId>rewrite-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.regraft</groupId>
      <artifactId>patterns-processor</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>run</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>dev.regraft.examples.joins.JoinsDemo</mainClass>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
