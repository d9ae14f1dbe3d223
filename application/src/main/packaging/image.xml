<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns the assembled app into a jpackage image, and that into a .deb or a .dmg. The profile "image" runs this. -->
<project default="packages" basedir="." xmlns:if="ant:if">
  <import file="runtime.xml"/>

  <property name="work" location="${build.dir}/image-parts"/>
  <property name="image.dir" location="${build.dir}/image"/>
  <property name="image" location="${image.dir}/janggi"/>

  <condition property="windows">
    <os family="windows"/>
  </condition>
  <condition property="macos">
    <os family="mac"/>
  </condition>
  <condition property="linux">
    <os name="Linux"/>
  </condition>

  <target name="runtime">
    <delete dir="${work}"/>
    <cut-runtime output="${work}/runtime"/>
    <!-- jlink leaves out Java's own class-data archive, which speeds up the first start and most commands. -->
    <exec executable="${work}/runtime/bin/java" failonerror="true" output="${work}/archive.log">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="image" depends="runtime">
    <delete dir="${image.dir}" removeNotFollowedSymlinks="true"/>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name janggi --vendor Janggi --app-version ${version}"/>
      <arg line="--main-jar launcher/janggi-launcher.jar --main-class org.janggi.launcher.ImageStarter"/>
      <arg line="--add-launcher janggi-cli=janggi-cli.properties"/>
      <arg line="--icon janggi.ico" if:set="windows"/>
      <arg line="--icon janggi.icns --mac-package-name Janggi" if:set="macos"/>
      <arg value="--input"/>
      <arg file="${app.dir}"/>
      <arg value="--runtime-image"/>
      <arg file="${work}/runtime"/>
      <arg value="--dest"/>
      <arg file="${image.dir}"/>
    </exec>
  </target>

  <!-- On Linux the zip's scripts replace jpackage's launchers, which garble Hangul arguments in an ASCII locale and
       would cost a second JVM at every start. -->
  <target name="linux-image" depends="image" if="linux">
    <delete dir="${image}/bin"/>
    <copy todir="${image}/bin">
      <fileset dir="${app.dir}/bin" includes="janggi janggi-cli"/>
    </copy>
    <chmod dir="${image}/bin" includes="*" perm="755"/>
    <delete dir="${image}/lib/app/bin"/>
    <delete>
      <fileset dir="${image}/lib" includes="libapplauncher.so *.png app/**/*.exe app/**/*.dll app/**/*.dylib"/>
    </delete>
    <copy file="${app.dir}/launcher/janggi.png" todir="${image}/lib"/>
    <copy file="${app.dir}/THIRD-PARTY-NOTICES.txt" todir="${image}"/>
  </target>

  <target name="deb" depends="linux-image" if="linux">
    <exec executable="sh" failonerror="true">
      <arg file="linux/make-deb.sh"/>
      <arg file="${image}"/>
      <arg file="${icons.dir}"/>
      <arg value="${version}"/>
      <arg file="${build.dir}"/>
    </exec>
  </target>

  <target name="dmg" depends="image" if="macos">
    <delete>
      <fileset dir="${build.dir}" includes="*.dmg"/>
    </delete>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type dmg --name janggi --app-version ${version} --app-image"/>
      <arg file="${image}.app"/>
      <arg value="--dest"/>
      <arg file="${build.dir}"/>
    </exec>
  </target>

  <target name="packages" depends="deb,dmg"/>
</project>
