@echo off
rem Runs Janggi's command line on the app's own module jars, without the platform.
rem JAVA_HOME chooses the Java; JAVA_OPTS adds options for it.
setlocal DisableDelayedExpansion
set "APP=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem The setup program puts this file one folder up, beside a runtime of its own.
if exist "%~dp0runtime\bin\java.exe" set "APP=%~dp0."
if exist "%~dp0runtime\bin\java.exe" set "JAVA=%~dp0runtime\bin\java"
set "LIB=%APP%\platform\lib"
set "JARS=%APP%\cli\*;%APP%\janggi\modules\*;%LIB%\org-openide-util.jar;%LIB%\org-openide-util-lookup.jar;%LIB%\org-openide-modules.jar"
rem A command's options choose a collector, and Java refuses to start with two, so the player's options replace them.
set "OPTIONS="
if "%~1"=="uci" set OPTIONS="@%APP%\launcher\engine.args"
if "%~1"=="bench" set OPTIONS="@%APP%\launcher\engine.args"
if "%~1"=="solve" set OPTIONS="@%APP%\launcher\solver.args"
if "%~1"=="serve" set OPTIONS="@%APP%\launcher\server.args"
if defined JAVA_OPTS set "OPTIONS="
if defined JAVA_TOOL_OPTIONS set "OPTIONS="
if defined JDK_JAVA_OPTIONS set "OPTIONS="
"%JAVA%" -Djava.awt.headless=true -XX:-UsePerfData %OPTIONS% %JAVA_OPTS% -cp "%JARS%" org.janggi.cli.Main %*
exit /b %ERRORLEVEL%
