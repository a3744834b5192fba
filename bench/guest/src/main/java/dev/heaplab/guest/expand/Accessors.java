package dev.heaplab.guest.expand;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_MethodHandle;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes what reflection calls. The JDK's accessors do their own checks, and then call {@code invokeExact} on a method
 * handle. Here that handle is a class written for one member, with a plain method of that name.
 *
 * <p>Each method returns the class's static factory, which takes the reflected member and gives its accessor.
 */
public final class Accessors {
    /** What the names of these classes contain. */
    public static final String MARK = "$$Accessor$";

    private static final String PACKAGE = "jdk.internal.reflect.";
    private static final String INVOKE = "invokeExact";
    private static final MethodTypeDesc FACTORY = MethodTypeDesc.of(CD_Object, CD_Object);

    /** The JDK passes more arguments than this as an array. */
    private static final int MAX_LISTED = 3;

    private Accessors() {}

    public static GuestMethod ofMethod(Classes classes, GuestClass owner, MethodModel method) {
        boolean isStatic = Modifier.isStatic(method.flags().flagsMask());
        MethodTypeDesc type = method.methodTypeSymbol();
        Opcode opcode =
                isStatic ? Opcode.INVOKESTATIC : owner.isInterface() ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL;
        Consumer<CodeBuilder> call = code -> {
            if (!isStatic) {
                code.aload(1);
            }
            loadArguments(code, type, 2);
            code.invoke(opcode, describe(owner), method.methodName().stringValue(), type, owner.isInterface());
            if (type.returnType().equals(CD_void)) {
                code.aconst_null();
            } else {
                Conversions.convert(code, type.returnType(), CD_Object);
            }
            code.areturn();
        };
        return define(
                classes,
                owner,
                Map.of(generic(type).insertParameterTypes(0, CD_Object), call),
                new Accessor("DirectMethodHandleAccessor", "Method", 1, List.of(false)));
    }

    /** What is created is the constructor's class or, for serialization, a subclass of it. */
    public static GuestMethod ofConstructor(
            Classes classes, GuestClass created, GuestClass owner, MethodModel constructor) {
        MethodTypeDesc type = constructor.methodTypeSymbol();
        Consumer<CodeBuilder> call = code -> {
            loadArguments(code.new_(describe(created)).dup(), type, 1);
            code.invokespecial(describe(owner), INIT_NAME, type).areturn();
        };
        return define(
                classes,
                owner,
                Map.of(generic(type), call),
                new Accessor("DirectConstructorHandleAccessor", "Constructor", 1, List.of()));
    }

    public static GuestMethod ofField(Classes classes, GuestClass owner, FieldModel field, boolean readOnly) {
        boolean isStatic = Modifier.isStatic(field.flags().flagsMask());
        String name = field.fieldName().stringValue();
        ClassDesc type = field.fieldTypeSymbol();
        ClassDesc erased = type.isPrimitive() ? type : CD_Object;
        MethodTypeDesc getter = isStatic ? MethodTypeDesc.of(erased) : MethodTypeDesc.of(erased, CD_Object);
        Consumer<CodeBuilder> receiver = code -> {
            if (!isStatic) {
                cast(code.aload(1), describe(owner));
            }
        };
        Consumer<CodeBuilder> get = receiver.andThen(
                code -> code.fieldAccess(isStatic ? Opcode.GETSTATIC : Opcode.GETFIELD, describe(owner), name, type)
                        .return_(TypeKind.from(type)));
        Consumer<CodeBuilder> set = receiver.andThen(code -> {
            Conversions.load(code, erased, getter.parameterCount());
            Conversions.convert(code, erased, type);
            code.fieldAccess(isStatic ? Opcode.PUTSTATIC : Opcode.PUTFIELD, describe(owner), name, type)
                    .return_();
        });
        String kind = (type.isPrimitive() ? Conversions.box(type) : CD_Object).displayName();
        return define(
                classes,
                owner,
                Map.of(
                        getter,
                        get,
                        getter.changeReturnType(CD_void).insertParameterTypes(isStatic ? 0 : 1, erased),
                        set),
                new Accessor("MethodHandle" + kind + "FieldAccessorImpl", "Field", 2, List.of(readOnly, isStatic)));
    }

    /** One of the JDK's accessors, whose constructor takes a member, some handles and some flags. */
    private record Accessor(String name, String member, int handles, List<Boolean> flags) {
        void create(CodeBuilder code, ClassDesc handle) {
            List<ClassDesc> parameters = new ArrayList<>(List.of(ClassDesc.of("java.lang.reflect." + member)));
            parameters.addAll(Collections.nCopies(handles, CD_MethodHandle));
            parameters.addAll(Collections.nCopies(flags.size(), CD_boolean));
            code.new_(ClassDesc.of(PACKAGE + name)).dup().aload(0).new_(handle);
            if (handles > 1) {
                code.dup();
            }
            flags.forEach(flag -> code.loadConstant(flag ? 1 : 0));
            code.invokespecial(ClassDesc.of(PACKAGE + name), INIT_NAME, MethodTypeDesc.of(CD_void, parameters))
                    .areturn();
        }
    }

    private static GuestMethod define(
            Classes classes, GuestClass owner, Map<MethodTypeDesc, Consumer<CodeBuilder>> calls, Accessor accessor) {
        ClassDesc self = classes.hiddenName(owner, MARK);
        byte[] bytes = Classes.FORMAT.build(self, type -> {
            type.withFlags(Modifier.FINAL).withSuperclass(CD_MethodHandle);
            calls.forEach((signature, body) -> type.withMethodBody(INVOKE, signature, Modifier.PUBLIC, body));
            type.withMethodBody("create", FACTORY, Modifier.STATIC, code -> accessor.create(code, self));
        });
        return classes.defineHidden(bytes, owner).method("create", FACTORY.descriptorString());
    }

    private static MethodTypeDesc generic(MethodTypeDesc type) {
        return MethodTypeDesc.of(
                CD_Object,
                type.parameterCount() > MAX_LISTED
                        ? List.of(CD_Object.arrayType())
                        : Collections.nCopies(type.parameterCount(), CD_Object));
    }

    /** Converts with the JDK's own methods, since the accessors tell a wrong argument by its stack trace. */
    private static void loadArguments(CodeBuilder code, MethodTypeDesc type, int firstSlot) {
        for (int index = 0; index < type.parameterCount(); index++) {
            if (type.parameterCount() > MAX_LISTED) {
                code.aload(firstSlot).loadConstant(index).aaload();
            } else {
                code.aload(firstSlot + index);
            }
            ClassDesc wanted = type.parameterType(index);
            if (wanted.isPrimitive()) {
                code.iconst_0()
                        .invokestatic(
                                ClassDesc.of("sun.invoke.util.ValueConversions"),
                                "unbox" + Conversions.box(wanted).displayName(),
                                MethodTypeDesc.of(wanted, CD_Object, CD_boolean));
            } else {
                cast(code, wanted);
            }
        }
    }

    private static void cast(CodeBuilder code, ClassDesc type) {
        code.ldc(type).swap().invokevirtual(CD_Class, "cast", FACTORY);
    }

    private static ClassDesc describe(GuestClass type) {
        return ClassDesc.ofDescriptor(type.descriptor());
    }
}
