package dev.heaplab.guest;

import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.classes.Resolver;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.plugin.ConfigurationException;
import java.lang.reflect.Modifier;
import java.util.List;

/** The method that starts a program, chosen as JLS 12.1.4 says. */
record MainMethod(GuestClass type, GuestMethod method) {
    /** Throws {@link ConfigurationException} if there is none. */
    static MainMethod find(Classes classes, String className) {
        GuestClass type = load(classes, className);
        for (String descriptor : List.of("([Ljava/lang/String;)V", "()V")) {
            GuestMethod method = Resolver.findMethod(type, "main", descriptor);
            if (method != null && !method.isPrivate()) {
                if (!method.isStatic()
                        && (Modifier.isAbstract(type.flags()) || type.declaredMethod(INIT_NAME, "()V") == null)) {
                    throw new ConfigurationException("The main method of " + type
                            + " is not static, so that class needs a constructor without arguments.");
                }
                return new MainMethod(type, method);
            }
        }
        throw new ConfigurationException("The class " + type + " has no main method.");
    }

    void run(List<String> arguments, GuestThread thread) {
        Initializer.initialize(type, thread);
        int strings = thread.keep(thread.machine.strings().createAll(arguments, thread));
        if (method.isStatic()) {
            thread.call(method, thread.release(strings));
        } else {
            int instance = thread.keep(Allocation.object(type.objectType(), thread));
            thread.call(type.method(INIT_NAME, "()V"), thread.roots[instance]);
            thread.call(method, thread.release(instance), thread.release(strings));
        }
    }

    private static GuestClass load(Classes classes, String className) {
        try {
            return classes.load(className.replace('.', '/'));
        } catch (LinkageFailure | IllegalArgumentException failure) {
            throw new ConfigurationException(
                    className.replace('.', '/').equals(failure.getMessage())
                            ? "Cannot find the main class " + className
                                    + " on the class path. Check that -cp names its folder or jar, and that this exists."
                            : "Cannot load the main class " + className + ": "
                                    + (failure instanceof LinkageFailure linkage
                                            ? linkage.error().replace('/', '.') + ": "
                                            : "")
                                    + failure.getMessage(),
                    failure);
        }
    }
}
