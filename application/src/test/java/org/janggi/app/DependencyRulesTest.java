package org.janggi.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the assembled app's jars to the architecture. */
class DependencyRulesTest {
    private static final String ENGINE = "org.janggi.engine";
    private static final String BOARD = "org.janggi.board";
    private static final String BRANDING = "org.janggi.branding";
    private static final String TACTICS = "org.janggi.tactics";
    private static final List<String> SHARED = List.of(ENGINE, TACTICS, "org.janggi.ui");
    private static List<AppModule> modules;

    @BeforeAll
    static void readModules() throws IOException {
        modules = AppModule.all();
    }

    static Stream<AppModule> features() {
        return modules.stream()
                .filter(module ->
                        !SHARED.contains(module.name()) && !module.name().equals(BRANDING));
    }

    private static AppModule module(String name) {
        return modules.stream()
                .filter(module -> module.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theBoardAndHistoryAreAmongTheFeatures() {
        assertThat(features().map(AppModule::name)).contains(BOARD, "org.janggi.history");
    }

    @ParameterizedTest
    @MethodSource("features")
    void aFeatureDependsOnTheEngineAndOnNoOtherFeature(AppModule feature) {
        assertThat(feature.dependencies())
                .contains(ENGINE)
                .doesNotContainAnyElementsOf(features().map(AppModule::name).toList());
    }

    @ParameterizedTest
    @MethodSource("features")
    void aFeatureUsesOnlyItsOwnPackagesAndTheSharedModulesPublicOnes(AppModule feature) {
        String own = feature.name() + "..";
        classes().should().resideInAPackage(own).check(feature.classes());
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage("org.janggi..")
                        .and(not(resideInAPackage(own)))
                        .and(not(resideInAnyPackage(SHARED.stream()
                                .flatMap(name -> module(name).publicPackages().stream())
                                .toArray(String[]::new)))))
                .check(feature.classes());
    }

    @Test
    void onlyTheEngineHasPackagesThatAnyPluginMayUse() {
        assertThat(modules)
                .filteredOn(module ->
                        !module.publicPackages().isEmpty() && module.friends().isEmpty())
                .extracting(AppModule::name)
                .containsExactly(ENGINE);
    }

    @Test
    void theBrandingHasNoCode() {
        assertThat(module(BRANDING).classes()).isEmpty();
    }

    @Test
    void aSharedModuleStandsOnTheEngineAlone() {
        for (String shared : SHARED) {
            assertThat(module(shared).dependencies())
                    .noneMatch(name -> name.startsWith("org.janggi") && !name.equals(ENGINE));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {ENGINE, TACTICS})
    void knowsNoWindowToolkit(String name) {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..", "org.openide.awt..", "org.openide.windows..")
                .check(module(name).classes());
    }

    @Test
    void theUndoPassResignAndResultPanelsAndTheBoardDoNotKnowEachOther() {
        List<String> parts = Stream.of(
                        "controls.UndoAction",
                        "controls.PassAction",
                        "controls.ResignAction",
                        "result.",
                        "(scene|play).")
                .map(part -> (BOARD + "." + part).replace(".", "\\.") + ".*")
                .toList();
        for (String part : parts) {
            String others = parts.stream().filter(other -> !other.equals(part)).collect(Collectors.joining("|"));
            noClasses()
                    .that()
                    .haveNameMatching(part)
                    .should()
                    .dependOnClassesThat()
                    .haveNameMatching(others)
                    .check(module(BOARD).classes());
        }
    }
}
