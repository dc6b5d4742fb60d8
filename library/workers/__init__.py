"""Run any job on a PDF in a process that can be killed, under a time and a memory limit."""
