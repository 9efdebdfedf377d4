<?xml version="1.0" encoding="UTF-8"?>
<site xmlns="http://maven.apache.org/SITE/2.0.0" name="Platen">
  <skin>
    <groupId>org.apache.maven.skins</groupId>
    <artifactId>maven-fluido-skin</artifactId>
    <version>2.1.0</version>
  </skin>
  <publishDate position="none"/>
  <body>
    <!-- Gives each heading the anchor that it has on GitHub, so that the same links work in both. -->
    <head><![CDATA[<script>
      addEventListener('DOMContentLoaded', () => {
        for (const heading of document.querySelectorAll('main :is(h1, h2, h3, h4)')) {
          heading.id = heading.textContent.trim().toLowerCase().replace(/[^a-z0-9_ -]/g, '').replaceAll(' ', '-');
        }
        document.getElementById(location.hash.slice(1))?.scrollIntoView();
      });
    </script>]]></head>
    <menu name="Start">
      <item name="Overview" href="index.html"/>
      <item name="Installing" href="installing.html"/>
      <item name="First steps" href="first-steps.html"/>
    </menu>
    <menu name="In Apex">
      <item name="Apex applications" href="applications.html"/>
      <item name="FixedWidthParser" href="fixed-width-parser.html"/>
      <item name="Migrating from Malhar" href="migrating-from-malhar.html"/>
      <item name="BlockRecordReader" href="block-record-reader.html"/>
      <item name="FlatFileReader" href="flat-file-reader.html"/>
      <item name="ComplexDataReader" href="complex-data-reader.html"/>
      <item name="BufferStringUnmarshaller and its matcher" href="buffer-string-unmarshaller.html"/>
      <item name="CustomJavaReader" href="custom-java-reader.html"/>
      <item name="FlatFileWriter" href="flat-file-writer.html"/>
      <item name="DatabaseLoader" href="database-loader.html"/>
      <item name="Watching a directory" href="watching.html"/>
      <item name="The run command" href="run.html"/>
      <item name="YARN" href="yarn.html"/>
    </menu>
    <menu name="In Spark, Java or a shell">
      <item name="Spark" href="spark.html"/>
      <item name="The Java library" href="library.html"/>
      <item name="Your own classes" href="classes.html"/>
      <item name="Extending Platen" href="extending.html"/>
      <item name="The command" href="command.html"/>
    </menu>
    <menu name="Describe a file">
      <item name="Ready schemas" href="ready-schemas.html"/>
      <item name="Finding a layout" href="layouts.html"/>
      <item name="Mainframe files" href="mainframe.html"/>
      <item name="Surveys and setup files" href="setup-files.html"/>
      <item name="The schema" href="schema.html"/>
      <item name="Record types, order and totals" href="record-types.html"/>
      <item name="Delimited records" href="delimited.html"/>
      <item name="Autofilled fields" href="autofill.html"/>
    </menu>
    <menu name="Input and output">
      <item name="Files, archives and resuming" href="sources.html"/>
      <item name="Problems and policies" href="problems.html"/>
      <item name="Writing" href="writing.html"/>
      <item name="Exporting" href="exporting.html"/>
      <item name="Loading a database" href="databases.html"/>
    </menu>
    <menu name="Reference">
      <item name="Performance" href="performance.html"/>
      <item name="Limits" href="limits.html"/>
      <item name="What is API" href="api.html"/>
      <item name="Architecture" href="architecture.html"/>
    </menu>
  </body>
</site>
