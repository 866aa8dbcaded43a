"""Movement to train on: Kinect recordings, studio capture, and figures that act at random."""
