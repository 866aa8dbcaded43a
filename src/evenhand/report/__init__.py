"""What people read and take away: progress over weeks, printable reports, and exports."""
