# `pgolens convert` writes for TARGET_GCC, unless it is told otherwise.
CONVERT_FOR := $(firstword $(subst ., ,$(shell $(TARGET_GCC) -dumpversion)))
C_FLAGS += -DPGOLENS_TARGET_GCC_MAJOR=$(CONVERT_FOR)
