<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.regraft</groupId>
    <artifactId>regraft-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../parent/pom.xml</relativePath>
  </parent>

  <artifactId>compiler</artifactId>
  <name>Regraft example: compiler</name>
  <description>An optimising compiler for a small language, written in rules.</description>

  <properties>
    <args/>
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
      <groupId>org.pcollections</groupId>
      <artifactId>pcollections</artifactId>
      <version>5.0.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- In a run this short, the optimising JIT more than doubles the CPU time. -->
          <argLine>-Xmx512m -XX:TieredStopAtLevel=1</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- These numbers are for the demo alone, as another main may take none. -->
    <profile>
      <id>demo</id>
      <activation>
        <property>
          <name>!program</name>
        </property>
      </activation>
      <properties>
        <program>${project.basedir}/programs/demo.toy</program>
        <args>5 7</args>
      </properties>
    </profile>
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
                  <mainClass>dev.regraft.examples.compiler.Main</mainClass>
                  <commandlineArgs>"${program}" ${args}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
