"""What scripts/pi/boot-test runs. It needs nothing of the project's but the files that it installs."""
