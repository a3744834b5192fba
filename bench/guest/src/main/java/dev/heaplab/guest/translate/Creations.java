package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.ObjectType;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.constant.ClassDesc;
import java.lang.reflect.Modifier;

/** Translates the instructions that allocate. Only the slow path, when the buffer is full, spills. */
final class Creations {
    private static final char REFERENCE = Descriptors.REFERENCE;

    private final Emitter out;
    private final CodeBuilder code;
    private final Spills spills;
    private final Calls calls;
    private final Classes classes;

    Creations(Emitter out, Spills spills, Calls calls) {
        this.out = out;
        this.code = out.code;
        this.spills = spills;
        this.calls = calls;
        this.classes = out.program.classes;
    }

    void object(Step step, NewObjectInstruction creation) {
        GuestClass type = classes.load(creation.className().asInternalName());
        if (Modifier.isAbstract(type.flags())) {
            code.ldc(Descriptors.internalName(InstantiationError.class)).ldc(type.toString());
            out.call(Fault.class, "named");
            code.athrow();
            return;
        }
        calls.requireInitialized(step, type);
        Label done = code.newLabel();
        out.constant(type.objectType(), ObjectType.class);
        out.call(Allocation.class, "tryObject");
        code.dup().ifne(done).pop();
        spills.aroundSlowPath(step, 0, REFERENCE, roots -> {
            out.constant(type.objectType(), ObjectType.class);
            out.call(Helper.of(Allocation.class, "object"), roots);
        });
        code.labelBinding(done);
    }

    void array(Step step, ClassDesc component) {
        ArrayType type = classes.arrayOf(classes.load(component)).arrayType();
        Label done = code.newLabel();
        int length = out.stash("I");
        code.iload(length);
        out.constant(type, ArrayType.class);
        out.call(Allocation.class, "tryArray");
        code.dup().ifne(done).pop().iload(length);
        spills.aroundSlowPath(step, 1, REFERENCE, roots -> {
            out.constant(type, ArrayType.class);
            out.call(Helper.of(Allocation.class, "array"), roots);
        });
        code.labelBinding(done);
        out.release(length);
    }

    void nestedArrays(Step step, NewMultiArrayInstruction creation) {
        GuestClass type = classes.load(creation.arrayType().asInternalName());
        int dimensions = creation.dimensions();
        spills.around(step, dimensions, REFERENCE, roots -> {
            int first = out.stash("I".repeat(dimensions));
            code.loadConstant(dimensions).newarray(TypeKind.INT);
            for (int dimension = 0; dimension < dimensions; dimension++) {
                code.dup().loadConstant(dimension).iload(first + dimension).iastore();
            }
            out.constant(type, GuestClass.class);
            out.call(Helper.of(Allocation.class, "nestedArrays"), roots);
            out.release(first);
        });
    }
}
