<?xml version="1.0" encoding="UTF-8"?>
<!-- Cuts the Java runtime that a package carries. -->
<project>
  <!-- All of Java SE, since a plugin may use any of it. Beyond that: screen readers, MS949, TLS's curves, Korean
       formats, and what the libraries look for. -->
  <property name="modules"
            value="java.se,jdk.accessibility,jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.management,jdk.net,jdk.unsupported,jdk.zipfs"/>

  <macrodef name="cut-runtime">
    <attribute name="output"/>
    <element name="arguments" implicit="true" optional="true"/>
    <sequential>
      <exec executable="${java.home}/bin/jlink" failonerror="true">
        <arguments/>
        <arg line="--add-modules ${modules} --include-locales=en,ko"/>
        <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
        <arg file="@{output}"/>
      </exec>
    </sequential>
  </macrodef>
</project>
