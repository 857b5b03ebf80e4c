// What the camera follows, from what the simulation says.
#pragma once

#include "camera.h"
#include "rowhopper/sim/direction.h"

// The poses are of the last two ticks. The hint is measured from `origin`.
CameraTarget camera_target(Pose before, Pose pose, double zoom, CameraHint hint, Vec origin);
