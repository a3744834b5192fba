package dev.heaplab.guest.flow;

import dev.heaplab.guest.classes.GuestMethod;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.MonitorInstruction;
import java.lang.classfile.instruction.StackInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.ThrowInstruction;
import java.lang.constant.ConstantDescs;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** A method's instructions in order. A synchronized method's locking is written out, as for a synchronized block. */
final class Listing {
    /** What an instruction is to the method's handlers. */
    enum Role {
        /** Covered by the method's own, and then by the one that unlocks. */
        COVERED,
        /** A return, after the lock is released. */
        UNLOCKED,
        LOCKING
    }

    record Line(Instruction instruction, int bci, Role role) {}

    final CodeAttribute code;
    final List<Line> lines = new ArrayList<>();
    /** The position of the handler that unlocks, or -1. */
    final int unlockHandler;

    private final int[] positionOfBci;

    Listing(GuestMethod method) {
        code = method.code();
        positionOfBci = new int[code.codeLength()];
        boolean locks = method.isSynchronized() && !method.name().equals(ConstantDescs.CLASS_INIT_NAME);
        if (locks) {
            lock(method);
        }
        int bci = 0;
        for (CodeElement element : code) {
            if (element instanceof Instruction instruction) {
                positionOfBci[bci] = lines.size();
                boolean leaves = instruction.opcode().kind() == Opcode.Kind.RETURN;
                if (locks && leaves) {
                    unlock(bci);
                }
                lines.add(new Line(instruction, bci, locks && leaves ? Role.UNLOCKED : Role.COVERED));
                bci += instruction.sizeInBytes();
            }
        }
        unlockHandler = locks ? lines.size() : -1;
        if (locks) {
            unlock(0);
            add(ThrowInstruction.of(), 0);
        }
    }

    int maxLocals() {
        return code.maxLocals() + (unlockHandler < 0 ? 0 : 1);
    }

    int position(Label label) {
        return positionOfBci[code.labelToBci(label)];
    }

    /**
     * The positions that a {@code tableswitch} jumps to: the default, then one for each value. They are read from the bytes,
     * because the JDK's {@code cases()} runs past a table that ends at {@link Integer#MAX_VALUE}.
     */
    int[] positions(TableSwitchInstruction table, int bci) {
        IntBuffer words = ByteBuffer.wrap(code.codeArray())
                .position((bci + Integer.BYTES) & -Integer.BYTES)
                .asIntBuffer();
        int[] positions = new int[table.highValue() - table.lowValue() + 2];
        positions[0] = positionOfBci[bci + words.get(0)];
        for (int index = 1; index < positions.length; index++) {
            positions[index] = positionOfBci[bci + words.get(index + 2)];
        }
        return positions;
    }

    private void lock(GuestMethod method) {
        add(
                method.isStatic()
                        ? ConstantInstruction.ofLoad(
                                Opcode.LDC_W,
                                method.owner().model().orElseThrow().thisClass())
                        : LoadInstruction.of(TypeKind.REFERENCE, 0),
                0);
        add(StackInstruction.of(Opcode.DUP), 0);
        add(StoreInstruction.of(TypeKind.REFERENCE, code.maxLocals()), 0);
        add(MonitorInstruction.of(Opcode.MONITORENTER), 0);
    }

    private void unlock(int bci) {
        add(LoadInstruction.of(TypeKind.REFERENCE, code.maxLocals()), bci);
        add(MonitorInstruction.of(Opcode.MONITOREXIT), bci);
    }

    private void add(Instruction instruction, int bci) {
        lines.add(new Line(instruction, bci, Role.LOCKING));
    }
}
