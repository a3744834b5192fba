package dev.heaplab.guest.jdk;

/** Lets {@link HostLocales} extend it, with no bundles behind it. */
@Replaces("sun.util.locale.provider.LocaleResources")
class LocaleResourcesPatch {
    @Added
    LocaleResourcesPatch() {}
}
