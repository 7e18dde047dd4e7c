<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.regraft</groupId>
    <artifactId>regraft-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../parent/pom.xml</relativePath>
  </parent>

  <artifactId>symbolic-rules</artifactId>
  <name>Regraft symbolic rules</name>
  <description>The UOp IR, its text form and its rule sets.</description>

  <properties>
    <regraft.unpublished>false</regraft.unpublished>
    <!-- The lint wants JSpecify required transitively, which would force it on each user's module path. -->
    <lint.exports>-exports</lint.exports>
  </properties>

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
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>z3-turnkey</artifactId>
      <version>4.14.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <!-- The proofs read rules with javac and the processor's parser, which this module does not require. -->
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
