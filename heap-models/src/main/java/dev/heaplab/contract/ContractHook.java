package dev.heaplab.contract;

import dev.heaplab.collector.Trait;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;

/** Gives each property of a {@link CollectorContract} its seed and its tries, and skips those that do not apply. */
public final class ContractHook implements AroundPropertyHook, SkipExecutionHook {
    private static final int SAMPLED_VARIANTS = 6;
    private static final int MIN_SCRIPTS = 200;

    @Override
    public SkipResult shouldBeSkipped(LifecycleContext context) {
        return context.findAnnotation(Applies.class)
                .flatMap(applies -> {
                    Object test =
                            context.newInstance(context.optionalContainerClass().orElseThrow());
                    return reasonToSkip(
                            applies, ((CollectorContract) test).collector().traits());
                })
                .map(SkipResult::skip)
                .orElseGet(SkipResult::doNotSkip);
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        if (context.targetMethod().getDeclaringClass() == CollectorContract.class) {
            CollectorContract contract = (CollectorContract) context.testInstance();
            boolean everywhere = context.findAnnotation(Applies.class)
                    .map(Applies::everywhere)
                    .orElse(false);
            int sampled = CollectorContract.STRESS ? contract.cover().size() : SAMPLED_VARIANTS;
            String name = contract.collector().name() + context.targetMethod().getName();
            context.attributes()
                    .setTries(everywhere ? Math.max(MIN_SCRIPTS, contract.all().size()) : sampled);
            context.attributes().setSeed(Long.toString(CollectorContract.SEED + name.hashCode()));
            context.attributes().setEdgeCases(EdgeCasesMode.NONE);
        }
        return property.execute();
    }

    private static Optional<String> reasonToSkip(Applies applies, Set<Trait> traits) {
        for (Trait trait : applies.with()) {
            if (!traits.contains(trait)) {
                return Optional.of("the collector does not declare " + trait);
            }
        }
        for (Trait trait : applies.without()) {
            if (traits.contains(trait)) {
                return Optional.of("the collector declares " + trait);
            }
        }
        return Optional.empty();
    }
}
