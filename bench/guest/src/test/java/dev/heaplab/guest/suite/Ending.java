package dev.heaplab.guest.suite;

/** All that can be seen of a program's run. */
record Ending(int status, String output, String errors) {
    @Override
    public String toString() {
        return "status " + status + "\nstandard output:\n" + output + "\nstandard error:\n" + errors;
    }
}
