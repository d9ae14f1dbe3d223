<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.janggi</groupId>
    <artifactId>janggi-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>janggi</artifactId>
  <packaging>nbm-application</packaging>
  <name>Janggi Application</name>
  <description>Assembles the modules, the platform and the launchers.</description>

  <properties>
    <!-- Test classes that run at once. More than one needs Xvfb, which gives each app a screen of its own. -->
    <app.forks>1</app.forks>
    <app.dir>${project.build.directory}/${brandingToken}</app.dir>
    <icons.dir>${project.basedir}/../branding/src/main/nbm-branding/core/core.jar/org/netbeans/core/startup</icons.dir>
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
      <artifactId>janggi-tactics</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-shell</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-files</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-plugin-manager</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-records</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-library</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-openings</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-rooms</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-computer</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-coach</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-learn</artifactId>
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

    <!-- Test scope keeps these two out of the module cluster; they are copied to their own folders below. -->
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>janggi-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>browser-driver</artifactId>
    </dependency>
    <dependency>
      <groupId>org.janggi</groupId>
      <artifactId>app-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Built first, so that a test can install it. It is not shipped. -->
    <dependency>
      <groupId>org.example</groupId>
      <artifactId>position-format</artifactId>
      <version>1.0.0</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Runs the modules' tests on the Windows runtime. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-console</artifactId>
      <version>1.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>start-afresh</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- The assembly only ever adds files, so a removed module would stay. -->
                <delete dir="${app.dir}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>add-launchers</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy todir="${app.dir}" overwrite="true">
                  <fileset dir="src/main/app" includes="bin/ launcher/"/>
                </copy>
                <chmod dir="${app.dir}/bin" includes="janggi janggi-cli" perm="755"/>
                <copy file="${org.janggi:janggi-cli:jar}" tofile="${app.dir}/cli/janggi-cli.jar"/>
                <copy file="${info.picocli:picocli:jar}" tofile="${app.dir}/cli/picocli.jar"/>
                <copy file="${org.janggi:janggi-launcher:jar}" tofile="${app.dir}/launcher/janggi-launcher.jar"/>
                <copy file="${icons.dir}/frame1024.png" tofile="${app.dir}/launcher/janggi.png"/>
                <copy file="${icons.dir}/splash.gif" tofile="${app.dir}/launcher/splash@2x.png"/>
                <delete file="${app.dir}/platform/lib/nbexec"/>
                <!-- The platform shows these words before it reads any branding. -->
                <jar basedir="src/main/boot-ko" destfile="${app.dir}/platform/lib/locale/boot_janggi_ko.jar"/>
                <jar destfile="${app.dir}/platform/lib/boot_janggi.jar">
                  <zipfileset src="${org.janggi:janggi-launcher:jar}" includes="**/EarlyLookAndFeel*.class"/>
                  <zipfileset dir="${icons.dir}" includes="frame48.gif" prefix="org/janggi/launcher"/>
                </jar>
                <ant dir="src/main/notices" antfile="notices.xml"/>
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
          <forkCount>${app.forks}</forkCount>
          <systemPropertyVariables>
            <janggi.app>${app.dir}</janggi.app>
            <janggi.zip>${project.build.directory}/${project.build.finalName}.zip</janggi.zip>
          </systemPropertyVariables>
          <!-- Each test starts with an empty cache, and would make a class-data archive for nothing. -->
          <environmentVariables>
            <JANGGI_NO_ARCHIVE>1</JANGGI_NO_ARCHIVE>
            <!-- Lets tests name files in Hangul. -->
            <LC_CTYPE>C.UTF-8</LC_CTYPE>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- A jpackage image with its own runtime, and a .deb on Linux or a .dmg on macOS. -->
      <id>image</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>build-packages</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <ant dir="src/main/packaging" antfile="image.xml">
                      <property name="build.dir" value="${project.build.directory}"/>
                      <property name="version" value="${project.version}"/>
                    </ant>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <janggi.packages>${project.build.directory}</janggi.packages>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- The setup program for Windows, with a runtime cut from the JDK that -Dwindows.jdk names. -->
      <id>windows</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>build-installer</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <ant dir="src/main/packaging/windows" antfile="installer.xml">
                      <property name="build.dir" value="${project.build.directory}"/>
                      <property name="version" value="${project.version}"/>
                      <property name="started.in" value="${session.executionRootDirectory}"/>
                    </ant>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <janggi.setup>${project.build.directory}/janggi-${project.version}-setup.exe</janggi.setup>
                <janggi.windowsRuntime>${project.build.directory}/windows-parts/files/runtime</janggi.windowsRuntime>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>coverage</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.jacoco</groupId>
            <artifactId>jacoco-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>default</id>
                <configuration>
                  <!-- Measured, a review's searches outlast the window tests' patience. Their own modules measure these. -->
                  <excludes>
                    <exclude>org.janggi.computer.search.*</exclude>
                    <exclude>org.janggi.computer.eval.*</exclude>
                    <exclude>org.janggi.engine.rules.*</exclude>
                    <exclude>org.janggi.tactics.solver.*</exclude>
                  </excludes>
                </configuration>
              </execution>
              <execution>
                <id>report</id>
                <phase>verify</phase>
                <goals>
                  <goal>report-aggregate</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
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
