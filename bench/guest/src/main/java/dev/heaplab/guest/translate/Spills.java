package dev.heaplab.guest.translate;

import static java.lang.constant.ConstantDescs.CD_int;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.flow.Step;
import java.lang.classfile.CodeBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Puts the references that are live across a safepoint into the thread's roots, and reads them back after it, because
 * any collector may move them. They are packed anew for each safepoint, so a dead variable never keeps its object.
 *
 * <p>A handler cannot know which safepoint threw. So the variables that any handler reads are <em>pinned</em>: they have
 * the first roots of the frame, and are written there whenever they are assigned.
 */
final class Spills {
    private static final int UNKNOWN = -1;
    private static final int NULL = -2;

    private final Emitter out;
    private final CodeBuilder code;
    private final int[] pinned;
    private final int roots;
    private final int base;

    /** The variable whose value each root is known to hold, so that it need not be written again. */
    private List<Integer> held = new ArrayList<>();

    Spills(Emitter out, BitSet pinnedSlots) {
        this.out = out;
        this.code = out.code;
        this.pinned = pinnedSlots.stream().toArray();
        this.roots = out.reserve(1);
        this.base = out.reserve(1);
    }

    /** Prepares a method that has safepoints. */
    void begin() {
        code.aload(out.thread)
                .getfield(Signatures.THREAD, "roots", CD_int.arrayType())
                .astore(roots);
        code.lload(out.frame).l2i().istore(base);
    }

    /** Control may come from elsewhere. */
    void forget() {
        held.clear();
    }

    /** A variable has been given a reference. */
    void assigned(int slot) {
        Collections.replaceAll(held, slot, UNKNOWN);
        int root = Arrays.binarySearch(pinned, slot);
        if (root >= 0) {
            save(root, slot);
            hold(root, UNKNOWN);
        }
    }

    /** Whether a safepoint in this step would have anything to spill. */
    static boolean areNeeded(Step step, int arguments) {
        return deepestReference(step.stack(), arguments) >= 0
                || !step.liveReferences().isEmpty();
    }

    /**
     * Writes a call that may collect.
     *
     * @param arguments how many of the step's operands it takes
     * @param result the sort that it leaves, or {@code V}
     * @param call writes the call, given how many roots the frame then has
     */
    void around(Step step, int arguments, char result, IntConsumer call) {
        around(step.liveReferences(), step.stack(), arguments, result, call);
    }

    /** As {@link #around}, on a path that will join one which does not take it. */
    void aroundSlowPath(Step step, int arguments, char result, IntConsumer call) {
        List<Integer> before = new ArrayList<>(held);
        around(step, arguments, result, call);
        for (int root = 0; root < held.size(); root++) {
            if (root >= before.size() || !before.get(root).equals(held.get(root))) {
                held.set(root, UNKNOWN);
            }
        }
    }

    /** Writes the call that gives a handler its exception; {@code live} are the references that it may read. */
    void aroundCatch(BitSet live, IntConsumer call) {
        forget();
        around(live, "", 0, Descriptors.REFERENCE, call);
    }

    private void around(BitSet live, String stack, int arguments, char result, IntConsumer call) {
        List<Integer> variables = saveVariables(live);
        int deepest = deepestReference(stack, arguments);
        if (deepest < 0) {
            call.accept(variables.size());
        } else {
            aroundOperands(stack.substring(deepest), arguments, result, variables.size(), call);
        }
        for (int root = 0; root < variables.size(); root++) {
            if (variables.get(root) != NULL) {
                load(root);
                code.istore(variables.get(root));
            }
        }
        held = variables;
    }

    private List<Integer> saveVariables(BitSet live) {
        List<Integer> variables = new ArrayList<>();
        for (int slot : pinned) {
            if (!live.get(slot) && !holds(variables.size(), NULL)) {
                index(variables.size());
                code.iconst_0().iastore();
            }
            variables.add(live.get(slot) ? slot : NULL);
        }
        for (int slot = live.nextSetBit(0); slot >= 0; slot = live.nextSetBit(slot + 1)) {
            if (Arrays.binarySearch(pinned, slot) < 0) {
                if (!holds(variables.size(), slot)) {
                    save(variables.size(), slot);
                }
                variables.add(slot);
            }
        }
        return variables;
    }

    private void aroundOperands(String sorts, int arguments, char result, int firstRoot, IntConsumer call) {
        int waiting = sorts.length() - arguments;
        int first = out.stash(sorts);
        int root = firstRoot;
        int slot = first;
        for (int index = 0; index < waiting; slot += Descriptors.slots(sorts.charAt(index++))) {
            if (sorts.charAt(index) == Descriptors.REFERENCE) {
                save(root++, slot);
            }
        }
        out.loadAll(sorts.substring(waiting), slot);
        call.accept(root);
        String results = result == 'V' ? "" : String.valueOf(result);
        int resultSlot = out.stash(results);
        root = firstRoot;
        slot = first;
        for (int index = 0; index < waiting; slot += Descriptors.slots(sorts.charAt(index++))) {
            if (sorts.charAt(index) == Descriptors.REFERENCE) {
                load(root++);
            } else {
                out.load(sorts.charAt(index), slot);
            }
        }
        out.loadAll(results, resultSlot);
        out.release(first);
    }

    private static int deepestReference(String stack, int arguments) {
        int deepest = stack.indexOf(Descriptors.REFERENCE);
        return deepest < stack.length() - arguments ? deepest : -1;
    }

    private boolean holds(int root, int content) {
        return root < held.size() && held.get(root) == content;
    }

    private void hold(int root, int content) {
        if (root < held.size()) {
            held.set(root, content);
        }
    }

    private void save(int root, int slot) {
        index(root);
        code.iload(slot).iastore();
    }

    private void load(int root) {
        index(root);
        code.iaload();
    }

    private void index(int root) {
        code.aload(roots).iload(base);
        if (root > 0) {
            code.loadConstant(root).iadd();
        }
    }
}
