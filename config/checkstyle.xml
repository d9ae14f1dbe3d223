<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter. These rules cover names, size and common slips. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>

  <!-- NullAway passes over code that is not @NullMarked, so every source package has to be. -->
  <module name="JavadocPackage">
    <property name="id" value="packageInfo"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="packageInfo"/>
    <property name="files" value="src[/\\]test[/\\]"/>
  </module>

  <module name="TreeWalker">
    <module name="MatchXpath">
      <property name="query"
                value="/COMPILATION_UNIT[not(*/OBJBLOCK)]/PACKAGE_DEF[not(ANNOTATIONS//IDENT[@text='NullMarked'])]"/>
      <message key="matchxpath.match" value="The package needs @NullMarked."/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>
    <module name="PackageName"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="RecordComponentName"/>
    <module name="OuterTypeFilename"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="ArrayTypeStyle"/>
    <module name="UpperEll"/>
    <module name="NeedBraces"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedLocalVariable"/>
    <module name="EmptyCatchBlock"/>
    <module name="MethodLength">
      <property name="max" value="80"/>
    </module>
  </module>
</module>
