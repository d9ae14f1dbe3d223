<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.janggi</groupId>
    <artifactId>janggi-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>janggi</artifactId>
  <packaging>nbm-application</packaging>
  <name>Janggi Application</name>
  <description>Assembles the modules, the platform and the launchers.</description>

  <properties>
    <app.dir>${project.build.directory}/${brandingToken}</app.dir>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-branding</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-board</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-history</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-files</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-records</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-rooms</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-computer</artifactId>
    </dependency>

    <!-- The parts of the platform that a game needs; they bring their own dependencies. -->
    <dependency>
      <groupId>org.netbeans.modules</groupId>
      <artifactId>org-netbeans-core-windows</artifactId>
      <version>${netbeans.version}</version>
    </dependency>
    <dependency>
      <groupId>org.netbeans.modules</groupId>
      <artifactId>org-netbeans-modules-progress-ui</artifactId>
      <version>${netbeans.version}</version>
    </dependency>
    <dependency>
      <groupId>org.netbeans.modules</groupId>
      <artifactId>org-netbeans-modules-editor-mimelookup-impl</artifactId>
      <version>${netbeans.version}</version>
    </dependency>
    <dependency>
      <groupId>org.netbeans.modules</groupId>
      <artifactId>org-netbeans-modules-applemenu</artifactId>
      <version>${netbeans.version}</version>
    </dependency>
    <dependency>
      <groupId>org.netbeans.api</groupId>
      <artifactId>org-netbeans-core-multitabs</artifactId>
      <version>${netbeans.version}</version>
    </dependency>

    <!-- Test scope keeps the command line out of the module cluster; it is copied to cli/ below. -->
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>app-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>lay-out-command-line</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- The assembly only ever adds files, so a removed module would stay. -->
                <delete dir="${app.dir}"/>
                <copy file="${org.janggi:janggi-cli:jar}" tofile="${app.dir}/cli/janggi-cli.jar"/>
                <copy file="${info.picocli:picocli:jar}" tofile="${app.dir}/cli/picocli.jar"/>
                <copy todir="${app.dir}/bin">
                  <fileset dir="src/main/app/bin"/>
                </copy>
                <chmod file="${app.dir}/bin/janggi-cli" perm="755"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>replace-stock-launcher</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy file="src/main/app/bin/janggi" todir="${app.dir}/bin" overwrite="true"/>
                <chmod file="${app.dir}/bin/janggi" perm="755"/>
                <delete file="${app.dir}/platform/lib/nbexec"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.apache.netbeans.utilities</groupId>
        <artifactId>nbm-maven-plugin</artifactId>
        <configuration>
          <etcConfFile>src/main/app/etc/janggi.conf</etcConfFile>
        </configuration>
        <!-- The zip has to wait until the launcher is replaced. -->
        <executions>
          <execution>
            <id>default-standalone-zip</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>zip-the-app</id>
            <phase>package</phase>
            <goals>
              <goal>standalone-zip</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <janggi.app>${app.dir}</janggi.app>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>run</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.apache.netbeans.utilities</groupId>
            <artifactId>nbm-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>open-the-app</id>
                <phase>package</phase>
                <goals>
                  <goal>run-platform</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
