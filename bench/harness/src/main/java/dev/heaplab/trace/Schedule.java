package dev.heaplab.trace;

import java.util.List;

/**
 * A trace dealt out to real threads. A block that changes lanes goes through a cell, which one {@link Op#SEND} writes
 * and one {@link Op#RECEIVE} reads. Nothing else is shared and no cell is used twice, so a free waits for exactly its
 * own allocation. Every lane keeps the recorded order, so the waits cannot form a cycle.
 *
 * @param lanes one for each real thread; empty ones if the trace has fewer threads
 * @param cells how many cells the lanes share; all must be empty when a replay starts
 */
public record Schedule(List<Lane> lanes, int cells) {}
