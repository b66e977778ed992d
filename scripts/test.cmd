@echo off
rem Sets up whatever is missing, then runs all the tests, or pytest with the same arguments.
setlocal
if not defined PYTHON set PYTHON=py
"%PYTHON%" "%~dp0prepare.py" test %*
