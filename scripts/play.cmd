@echo off
rem Sets up whatever is missing, then runs facilitator with the same arguments.
setlocal
if not defined PYTHON set PYTHON=py
"%PYTHON%" "%~dp0prepare.py" play %*
if errorlevel 1 exit /b %errorlevel%
"%~dp0..\.venv\Scripts\facilitator.exe" %*
