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
rem The search makes no garbage, so the heap stays close to what is in use. Options of the player's replace these.
set "TUNING="
if "%~1"=="uci" if not defined JAVA_OPTS if not defined JAVA_TOOL_OPTIONS set "TUNING=-XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 -XX:MaxInlineLevel=6 -XX:CICompilerCount=2 -XX:+UseSerialGC -Xmn2m -Xms8m -XX:MinHeapFreeRatio=1 -XX:MaxHeapFreeRatio=2 -XX:-ShrinkHeapInSteps"
"%JAVA%" -Djava.awt.headless=true -XX:-UsePerfData %TUNING% %JAVA_OPTS% -cp "%JARS%" org.janggi.cli.Main %*
exit /b %ERRORLEVEL%
