package dev.heaplab.guest.classes;

import java.lang.constant.ConstantDescs;
import org.jspecify.annotations.Nullable;

/** The entries to those parts of the JDK that a guest cannot use. Each stops the program, so nothing half works. */
final class Unsupported {
    private static final String METHOD_HANDLES = "method handles";
    private static final String INVOKE = "java/lang/invoke/";

    private Unsupported() {}

    /** The feature that a method, as the JDK has it, is an entry to; or null. */
    static @Nullable String featureOf(String owner, String name, String descriptor) {
        return switch (owner) {
            case "java/lang/invoke/MethodHandles$Lookup" ->
                name.startsWith("define") ? "defining classes" : METHOD_HANDLES;
            case "java/lang/invoke/MethodHandles" -> METHOD_HANDLES;
            case "java/lang/invoke/LambdaForm", "java/lang/invoke/MemberName", "java/lang/invoke/CallSite" ->
                name.equals(ConstantDescs.CLASS_INIT_NAME) ? METHOD_HANDLES : null;
            case "java/lang/Module" -> name.equals("ensureNativeAccess") ? "JNI and foreign functions" : null;
            case "java/lang/ModuleLayer" -> name.equals("boot") ? "module layers" : null;
            case "java/lang/ClassLoader" ->
                switch (name) {
                    case "defineClass0", "defineClass2" -> "custom class loaders";
                    case "packages" -> "listing a class loader's packages";
                    default -> null;
                };
            case "java/lang/ProcessImpl", "java/lang/ProcessHandleImpl" -> "processes";
            case "java/net/InetAddress", "java/net/NetworkInterface", "sun/nio/ch/Net", "sun/nio/ch/UnixDispatcher" ->
                "sockets";
            case "sun/nio/ch/EPoll" -> "selectors";
            case "sun/nio/fs/LinuxWatchService" -> "watching files";
            case "sun/nio/fs/UnixFileStore" -> "file stores";
            default ->
                owner.startsWith(INVOKE) && descriptor.endsWith(")L" + INVOKE + "MethodHandle;")
                        ? METHOD_HANDLES
                        : null;
        };
    }
}
