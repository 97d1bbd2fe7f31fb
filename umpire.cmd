@echo off
rem Runs Umpire from a checkout, building it first if the sources are newer than the build.
setlocal EnableExtensions DisableDelayedExpansion

rem The dot keeps a backslash away from a closing quote, which it would escape for Java.
set "UMPIRE_LAUNCH_HOME=%~dp0."
set "UMPIRE_LAUNCH_JAR=%~dp0target\quarkus-app\quarkus-run.jar"
set "_launcher=%~dp0src\dist\bin\umpire.cmd"

if not exist "%UMPIRE_LAUNCH_JAR%" goto build
rem Exits with the number of newer sources. Folders count too: deleting a file changes only its folder's date.
powershell -NoProfile -NonInteractive -Command "$ErrorActionPreference = 'Stop'; $built = (Get-Item -LiteralPath $env:UMPIRE_LAUNCH_JAR).LastWriteTimeUtc; $pom = $env:UMPIRE_LAUNCH_HOME + '\pom.xml'; $main = $env:UMPIRE_LAUNCH_HOME + '\src\main'; $all = @(Get-Item -LiteralPath $pom, $main) + @(Get-ChildItem -LiteralPath $main -Recurse -Force); exit @($all | Where-Object { $_.LastWriteTimeUtc -gt $built }).Count" <nul >&2
if not errorlevel 1 goto run

:build
call "%_launcher%" --only-check-jdk
if errorlevel 1 exit /b 2
>&2 echo Building Umpire. The first time, this downloads its libraries and takes a few minutes.
pushd "%UMPIRE_LAUNCH_HOME%" || exit /b 2
rem Maven would keep a resource, such as a migration, that has left the sources.
if exist target\classes rmdir /s /q target\classes
rem Standard input and output belong to the command that follows.
call .\mvnw.cmd --batch-mode --quiet -Dquick package <nul >&2
set "_status=%ERRORLEVEL%"
rem These were not linted, and the next full build would find nothing left to compile.
if exist target\classes rmdir /s /q target\classes
popd
if "%_status%"=="0" goto run
del "%UMPIRE_LAUNCH_JAR%" >nul 2>&1
>&2 echo umpire: The build failed; the reason is above.
exit /b 2

:run
call "%_launcher%" %*
exit /b %ERRORLEVEL%
