package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Machine;

/** The heap's figures. */
@Replaces("java.lang.Runtime")
public final class RuntimeNatives {
    private RuntimeNatives() {}

    public static int availableProcessors(int self) {
        return Runtime.getRuntime().availableProcessors();
    }

    public static long maxMemory(int self, Machine machine) {
        return machine.console().maxHeapBytes();
    }

    public static long totalMemory(int self, Machine machine) {
        return machine.heap().statistics().capacityBytes();
    }

    public static long freeMemory(int self, Machine machine) {
        return Math.max(0, totalMemory(self, machine) - machine.heap().usedBytes());
    }
}
