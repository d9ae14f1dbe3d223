<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns the assembled app and a Windows JDK into a setup program, on any system. The profile "windows" runs this. -->
<project default="installer" basedir="." xmlns:rc="antlib:org.apache.tools.ant.types.resources.comparators">
  <import file="../runtime.xml"/>

  <property name="work" location="${build.dir}/windows-parts"/>
  <property name="files" location="${work}/files"/>

  <target name="find-jdk">
    <fail unless="windows.jdk" message="Name the folder of a Windows JDK with -Dwindows.jdk=FOLDER."/>
    <pathconvert property="named.jdk">
      <file basedir="${started.in}" name="${windows.jdk}"/>
    </pathconvert>
    <!-- A conda environment has its JDK further down. -->
    <condition property="jdk" value="${named.jdk}/Library/lib/jvm" else="${named.jdk}">
      <available file="${named.jdk}/Library/lib/jvm/jmods"/>
    </condition>
    <fail message="${jdk} is not a Windows JDK: it needs bin/javaw.exe and jmods/java.base.jmod.">
      <condition>
        <not>
          <and>
            <available file="${jdk}/bin/javaw.exe"/>
            <available file="${jdk}/jmods/java.base.jmod"/>
          </and>
        </not>
      </condition>
    </fail>
    <fail message="${jdk} must be Java ${java.specification.version}, as the JDK that runs Maven is: jlink cuts no other.">
      <condition>
        <not>
          <resourcecontains resource="${jdk}/release" substring="JAVA_VERSION=&quot;${java.specification.version}"/>
        </not>
      </condition>
    </fail>
  </target>

  <target name="find-nsis">
    <exec executable="makensis" failifexecutionfails="false" outputproperty="nsis.version" resultproperty="nsis.status">
      <arg value="-VERSION"/>
    </exec>
    <fail message="The installer needs NSIS 3: put makensis on the PATH. Debian's package is nsis.">
      <condition>
        <not>
          <equals arg1="${nsis.status}" arg2="0"/>
        </not>
      </condition>
    </fail>
  </target>

  <target name="runtime" depends="find-jdk,find-nsis">
    <delete dir="${work}"/>
    <cut-runtime output="${files}/runtime">
      <arg value="--module-path"/>
      <arg file="${jdk}/jmods"/>
    </cut-runtime>
    <java classname="org.janggi.launcher.Utf8Manifest" classpath="${app.dir}/launcher/janggi-launcher.jar" fork="true"
          failonerror="true">
      <arg file="${files}/runtime/bin/java.exe"/>
      <arg file="${files}/runtime/bin/javaw.exe"/>
    </java>

    <!-- Java 17 draws Hangul in Gulim, which only a Korean Windows has. Every Windows has Malgun Gothic. -->
    <property name="fonts" location="${files}/runtime/lib/fontconfig.properties"/>
    <move file="${fonts}.src" tofile="${fonts}"/>
    <replaceregexp file="${fonts}" match="^(\w+\.(plain|italic)\.korean)=.*" replace="\1=Malgun Gothic" byline="true"/>
    <replaceregexp file="${fonts}" match="^(\w+\.bold\w*\.korean)=.*" replace="\1=Malgun Gothic Bold" byline="true"/>
    <echo file="${fonts}" append="true">
filename.Malgun_Gothic=malgun.ttf
filename.Malgun_Gothic_Bold=malgunbd.ttf
sequence.allfonts.UTF-8.ko=alphabetic,korean,dingbats,symbol
</echo>
  </target>

  <target name="app" depends="runtime">
    <copy todir="${files}">
      <fileset dir="${app.dir}" excludes="bin/ **/nbexec* **/*.sh **/*.so **/*.dylib **/sqlite-jdbc.jar"
               defaultexcludes="false"/>
      <fileset dir="${app.dir}/bin" includes="janggi-cli.cmd"/>
    </copy>
    <fixcrlf srcdir="${files}" includes="*.cmd *.txt" eol="crlf" encoding="UTF-8"/>

    <!-- SQLite's builds for other systems would add 11 MB. -->
    <pathconvert property="sqlite">
      <fileset dir="${app.dir}" includes="**/sqlite-jdbc.jar"/>
    </pathconvert>
    <property name="sqlite.place" location="${sqlite}" relative="true" basedir="${app.dir}"/>
    <zip destfile="${files}/${sqlite.place}">
      <zipfileset src="${sqlite}" excludes="org/sqlite/native/"/>
      <zipfileset src="${sqlite}" includes="org/sqlite/native/Windows/*64/"/>
    </zip>
  </target>

  <macrodef name="makensis">
    <attribute name="script"/>
    <attribute name="output"/>
    <sequential>
      <exec executable="makensis" failonerror="true">
        <!-- In an ASCII locale it could not open a path that has Hangul. -->
        <env key="LC_ALL" value="C.UTF-8"/>
        <arg line="-V2 -WX -INPUTCHARSET UTF8"/>
        <arg value="-DVERSION=${version}"/>
        <arg value="-DFILES=${files}"/>
        <arg value="-DOUTPUT=@{output}"/>
        <arg file="@{script}"/>
      </exec>
    </sequential>
  </macrodef>

  <target name="installer" depends="app">
    <makensis script="janggi.nsi" output="${files}/janggi.exe"/>

    <!-- What an upgrade or an uninstall may remove, each folder after its files. -->
    <pathconvert property="installed" dirsep="\" pathsep="&#10;">
      <sort>
        <union>
          <fileset dir="${files}" defaultexcludes="false"/>
          <dirset dir="${files}"/>
        </union>
        <rc:reverse>
          <rc:name/>
        </rc:reverse>
      </sort>
      <map from="${files}${file.separator}" to=""/>
      <map from="${files}" to=""/>
    </pathconvert>
    <echo file="${work}/installed-files.txt" message="${installed}&#10;"/>

    <makensis script="setup.nsi" output="${build.dir}/janggi-${version}-setup.exe"/>
  </target>
</project>
