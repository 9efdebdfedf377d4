package io.platen;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.platen");

  @Test
  void importsGoOneWay() {
    slices().matching("io.platen.(*)..").should().beFreeOfCycles().check(CORE);
    noClasses()
        .that()
        .resideOutsideOfPackage("io.platen")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.platen")
        .check(CORE);
  }

  @Test
  void theCoreNeedsNoEngine() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.datatorrent..", "org.apache.apex..", "org.apache.hadoop..")
        .check(CORE);
  }

  @Test
  void theStagesBetweenBytesAndValuesKnowNoSource() {
    noClasses()
        .that()
        .resideInAnyPackage("..frame", "..select", "..decode", "..row", "..bind", "io.platen.text")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "io.platen.source", "io.platen.read", "java.nio.file..", "java.nio.channels..")
        .check(CORE);
  }

  @Test
  void staticFieldsAreFinal() {
    fields().that().areStatic().should().beFinal().check(CORE);
  }
}
