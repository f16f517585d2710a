# It knows nothing of profiles.
sensors: sensors.c
	$(CC) -O2 $< -o $@
