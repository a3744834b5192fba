package dev.heaplab.cli.diagram;

import java.util.List;
import java.util.Map;

/**
 * What the page draws. Most things last for many steps, so a step names each by its index in {@code parts}.
 *
 * @param sources each file's lines, by its {@link Frame#file}; none if it was not found
 * @param output the start of what the program printed
 * @param ending what happened after the last step
 */
public record Diagram(
        String title,
        String setup,
        Map<String, List<String>> sources,
        List<Object> parts,
        List<Step> steps,
        String output,
        String ending) {

    /**
     * The data areas before a line runs, or on entry to a native method.
     *
     * @param frames innermost first
     * @param objects in the order of their addresses
     * @param strings rows for the interned strings
     * @param notes what happened since the last step, and what is left out
     * @param outputLength how much of the output has been printed
     */
    public record Step(
            List<Integer> frames,
            List<Integer> objects,
            List<Integer> classes,
            List<Integer> strings,
            List<String> notes,
            String heapUse,
            String methodAreaUse,
            int outputLength) {}

    /**
     * A slot, a field or a word of a header.
     *
     * @param place the slot's number, or the offset in the object
     * @param target the {@link HeapObject#id} that it refers to, or 0
     */
    public record Row(String place, String name, String value, int target) {
        static Row of(String place, String name, String value) {
            return new Row(place, name, value, 0);
        }
    }

    /**
     * A frame, and perhaps some that are folded into it.
     *
     * @param file its source file, with its package's folders; empty in the JDK's methods
     * @param pc -1 in a native method
     * @param links the dynamic link and the return address
     * @param folded how many frames above it are not drawn
     */
    public record Frame(
            String name,
            String file,
            int line,
            int pc,
            List<Row> locals,
            List<Row> operands,
            List<Row> links,
            int folded) {}

    /**
     * An object.
     *
     * @param id stays the same when the object moves
     * @param handle the handle's address; empty under direct access
     * @param unreachable whether no frame and no static field leads to it
     */
    public record HeapObject(
            int id,
            String type,
            String typeAddress,
            String address,
            String handle,
            long sizeBytes,
            List<Row> header,
            List<Row> fields,
            boolean unreachable) {}

    /** One of the program's classes in the method area. */
    public record LoadedClass(String name, int sizeBytes, boolean initialized, List<Row> statics) {}
}
