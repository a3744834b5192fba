package dev.heaplab.guest.expand;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives each {@code invokedynamic} instruction and each call of a {@code VarHandle} a static method that does its work. */
public final class CallSites {
    private final Classes classes;
    private final Lambdas lambdas;

    public CallSites(Classes classes) {
        this.classes = classes;
        this.lambdas = new Lambdas(classes);
    }

    /** The method for a site of {@code caller}; null if its bootstrap method is not one that javac uses. */
    public @Nullable GuestMethod expand(GuestClass caller, InvokeDynamicInstruction site) {
        MemberRefEntry bootstrap =
                site.invokedynamic().bootstrap().bootstrapMethod().reference();
        Consumer<CodeBuilder> body = switch (bootstrap.owner().asInternalName()) {
            case "java/lang/invoke/LambdaMetafactory" -> code -> lambdas.create(code, caller, site);
            case "java/lang/invoke/StringConcatFactory" -> code -> Concatenation.write(code, site);
            case "java/lang/runtime/ObjectMethods" -> code -> RecordMethods.write(code, caller, site);
            case "java/lang/runtime/SwitchBootstraps" ->
                Switches.canWrite(site) ? code -> Switches.write(code, site) : null;
            default -> null;
        };
        return body == null
                ? null
                : classes.synthesize(caller, bootstrap.name().stringValue(), site.typeSymbol(), body);
    }

    /** The method for a call of a {@code VarHandle}'s access mode; null for any other call. */
    public @Nullable GuestMethod expand(GuestClass caller, InvokeInstruction call) {
        if (!VarHandleCalls.isAccess(call)) {
            return null;
        }
        MethodTypeDesc type = call.typeSymbol().insertParameterTypes(0, ConstantDescs.CD_VarHandle);
        return classes.synthesize(caller, call.name().stringValue(), type, code -> VarHandleCalls.write(code, call));
    }
}
