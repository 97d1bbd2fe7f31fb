@echo off
rem Runs Umpire on the JDK in JAVA_HOME, or else on the one on the path.
rem Jumps stand in for blocks, which a closing bracket in a folder's name would end early.
setlocal EnableExtensions DisableDelayedExpansion

if not defined JAVA_HOME goto search_path
set "_java=%JAVA_HOME:"=%\bin\java.exe"
set "_fault=JAVA_HOME names a folder that has no bin\java.exe."
if not exist "%_java%" goto no_jdk
goto check_jdk

:search_path
for %%j in (java.exe) do set "_java=%%~$PATH:j"
set "_fault=Java was not found."
if not defined _java goto no_jdk

:check_jdk
set "_fault=The Java that was found is too old, or does not run."
"%_java%" -version <nul 2>&1 | "%SystemRoot%\System32\findstr.exe" /r /c:"version .1[7-9]" /c:"version .[2-9][0-9]" >nul
if errorlevel 1 goto no_jdk
for %%j in ("%_java%") do set "_javac=%%~dpjjavac.exe"
set "_fault=The Java that was found has no compiler: it is a JRE, not a JDK."
if not exist "%_javac%" goto no_jdk

rem A checkout's umpire.cmd asks this before it builds. It has its own layout, and says where the two are.
if "%~1"=="--only-check-jdk" exit /b 0
set "_home=%~dp0.."
if defined UMPIRE_LAUNCH_HOME set "_home=%UMPIRE_LAUNCH_HOME%"
set "_jar=%_home%\lib\quarkus-run.jar"
if defined UMPIRE_LAUNCH_JAR set "_jar=%UMPIRE_LAUNCH_JAR%"

rem The same options as in the shell script beside this one.
set "_options=-XX:+UseSerialGC -XX:-UsePerfData"
if "%~1"=="serve" set "_options=%_options% -Xms96m -Xmn48m -Xmx512m -XX:+ExitOnOutOfMemoryError"
if "%~1"=="serve" set "_options=%_options% -XX:MaxInlineLevel=6 -XX:InlineSmallCode=1000 -XX:FreqInlineSize=100"
if "%~1"=="push" set "_options=%_options% -XX:TieredStopAtLevel=1"
if "%~1"=="check" set "_options=%_options% -XX:TieredStopAtLevel=1"

for %%c in (--help --version login problems solve stress submit leaderboard completion publish rejudge compare) do if "%~1"=="%%c" goto brief
"%_java%" %_options% %UMPIRE_JAVA_OPTS% "-Dumpire.home=%_home%" -jar "%_jar%" %*
exit /b %ERRORLEVEL%

rem These are over in a moment, so they go without Quarkus' class loader. Only one repays the optimising compiler.
:brief
if not "%~1"=="compare" set "_options=%_options% -XX:TieredStopAtLevel=1"
for %%j in ("%_jar%") do set "_lib=%%~dpj"
for %%j in ("%_lib%app\*.jar") do set "_classes=%%~j"
for %%j in ("%_lib%lib\main\info.picocli.picocli-*.jar") do set "_classes=%_classes%;%%~j"
for %%j in ("%_lib%lib\main\*.jackson-core-*.jar") do set "_classes=%_classes%;%%~j"
for %%j in ("%_lib%lib\main\*.jspecify-*.jar") do set "_classes=%_classes%;%%~j"
for %%j in ("%_lib%lib\main\*.commons-io-*.jar") do set "_classes=%_classes%;%%~j"
for %%j in ("%_lib%lib\main\*.commons-lang3-*.jar") do set "_classes=%_classes%;%%~j"
"%_java%" %_options% %UMPIRE_JAVA_OPTS% "-Xbootclasspath/a:%_classes%" -cp "%_classes%" dev.umpire.cli.Umpire %*
exit /b %ERRORLEVEL%

:no_jdk
>&2 echo umpire: %_fault%
>&2 echo Umpire needs a JDK, version 17 or later. Install one, or set JAVA_HOME to one that you have:
>&2 echo   winget install EclipseAdoptium.Temurin.21.JDK
exit /b 2
