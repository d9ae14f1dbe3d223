@echo off
rem Starts Janggi. The first of these Javas wins: --jdkhome, jdkhome in etc\janggi.conf, JAVA_HOME, the PATH.
rem The platform's janggi64.exe would take one from the registry first, however old.
setlocal DisableDelayedExpansion
set "APP=%~dp0.."
set "JDK=%JAVA_HOME%"
for /f "usebackq tokens=1,* delims==" %%a in ("%APP%\etc\janggi.conf") do if "%%a"=="jdkhome" set "JDK=%%~b"

:options
if "%~1"=="" goto java
if "%~1"=="--" goto java
if "%~1"=="--help" goto help
if "%~1"=="-h" goto help
if "%~1"=="--jdkhome" set "JDK=%~2"
shift
goto options

:java
set "BIN="
if not defined JDK goto check
set "JDK=%JDK:"=%"
set "BIN=%JDK%\bin\"
if not exist "%BIN%java.exe" set "BIN=%APP%\%JDK%\bin\"

:check
set "JAR=%APP%\launcher\janggi-launcher.jar"
"%BIN%java.exe" --dry-run -cp "%JAR%" org.janggi.launcher.WindowsLauncher >nul 2>nul
if errorlevel 1 goto missing
start "" "%BIN%javaw.exe" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms8m -cp "%JAR%" org.janggi.launcher.WindowsLauncher %*
exit /b 0

:help
type "%APP%\launcher\help.txt"
exit /b 0

:missing
if defined JDK echo janggi: there is no Java 17 or later in "%JDK%". 1>&2
if not defined JDK echo janggi: there is no Java 17 or later on the PATH. 1>&2
echo Install one, or name its folder with --jdkhome. Janggi's setup program needs no Java. 1>&2
rem After a double-click, the window would close before it could be read.
timeout /t 30 2>nul
exit /b 2
