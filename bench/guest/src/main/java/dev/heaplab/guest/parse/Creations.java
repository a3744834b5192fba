package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.ir.Block;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.constant.ClassDesc;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** Translates the instructions that allocate, and remembers what is known of the objects that one translation creates. */
@SuppressWarnings("ReferenceEquality")
final class Creations {
    /** An array of a constant length up to this can be replaced by its elements. */
    private static final int MAX_REPLACED_LENGTH = 16;

    /** A new object, with the values that its final fields got in the block that created it. */
    private record Fresh(Block block, int loops, Value length, Map<GuestField, Value> finals) {}

    private final Builder builder;
    private final Classes classes;
    private final Map<Value, Fresh> fresh = new HashMap<>();

    /** How many heads of loops have been passed. */
    private int loops;

    Creations(Builder builder, Classes classes) {
        this.builder = builder;
        this.classes = classes;
    }

    void object(Scope scope, NewObjectInstruction creation) {
        GuestClass type = classes.load(creation.className().asInternalName());
        if (Modifier.isAbstract(type.flags())) {
            builder.fail(
                    Fault.class,
                    "named",
                    Value.of(Descriptors.internalName(InstantiationError.class)),
                    Value.of(type.toString()));
            return;
        }
        scope.requireInitialized(type);
        scope.push(allocate(
                Op.Role.CREATE,
                type,
                Value.NONE,
                Helper.of(Allocation.class, "newObject"),
                Value.of(type.objectType())));
    }

    void array(Scope scope, ClassDesc component) {
        GuestClass type = classes.arrayOf(classes.load(component));
        Value length = scope.pop();
        boolean isShort = length.isKnown() && length.known() >= 0 && length.known() <= MAX_REPLACED_LENGTH;
        Op.Role role = isShort ? Op.Role.CREATE : Op.Role.SAFEPOINT;
        scope.push(allocate(
                role,
                type,
                length,
                Helper.of(Allocation.class, "newArray").outlined(),
                length,
                Value.of(type.arrayType())));
    }

    void nestedArrays(Scope scope, NewMultiArrayInstruction creation) {
        GuestClass type = classes.load(creation.arrayType().asInternalName());
        int dimensions = creation.dimensions();
        Op.Writer writer = (out, roots) -> {
            out.code.loadConstant(dimensions).newarray(TypeKind.INT);
            for (int dimension = dimensions - 1; dimension >= 0; dimension--) {
                out.code.dup_x1().swap().loadConstant(dimension).swap().iastore();
            }
            out.constant(type);
            out.call(Helper.of(Allocation.class, "nestedArrays"), roots);
        };
        scope.push(builder.add(Op.Role.SAFEPOINT, Descriptors.REFERENCE, writer, scope.pop(dimensions)));
    }

    void enterLoop() {
        loops++;
    }

    boolean isFresh(Value object) {
        return fresh.containsKey(object);
    }

    /** The length of an array, or none if it is not known. */
    Value length(Value array) {
        Fresh known = fresh.get(array);
        return known == null ? Value.NONE : known.length;
    }

    /** Whether an index is sure to lie in an array. */
    boolean isInBounds(Value array, Value index) {
        Value length = length(array);
        return length.isKnown() && index.isKnown() && index.known() >= 0 && index.known() < length.known();
    }

    void written(Value object, GuestField field, Value value) {
        Fresh known = fresh.get(object);
        if (known != null && Modifier.isFinal(field.flags())) {
            known.finals.put(field, known.block == builder.block() ? value : Value.NONE);
        }
    }

    /** The value of a final field, or none if it is not known. */
    Value finalValue(Value object, GuestField field) {
        Fresh known = fresh.get(object);
        if (known == null) {
            return Value.NONE;
        }
        // In a loop, code that is not parsed yet may have run.
        boolean mayBeShared = object.isShared() || known.loops != loops;
        return mayBeShared && canBeReset(field) ? Value.NONE : known.finals.getOrDefault(field, Value.NONE);
    }

    /** Whether a program may set a final field again, as through reflection. */
    private static boolean canBeReset(GuestField field) {
        GuestClass owner = field.owner();
        return owner.module() == null
                && !owner.isHidden()
                && owner.attribute(Attributes.record()).isEmpty()
                && (field.flags() & ClassFile.ACC_SYNTHETIC) == 0;
    }

    private Value allocate(Op.Role role, GuestClass type, Value length, Helper helper, Value... operands) {
        Value created =
                builder.add(role, Descriptors.REFERENCE, (out, roots) -> out.callWithFrame(helper, roots), operands);
        builder.facts = builder.facts.withClass(created, type);
        fresh.put(created, new Fresh(builder.block(), loops, length, new IdentityHashMap<>(2)));
        return created;
    }
}
