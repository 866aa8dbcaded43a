"""From pictures and files to skeletons, and from skeletons to motions."""
