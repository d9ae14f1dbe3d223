<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE filesystem PUBLIC "-//NetBeans//DTD Filesystem 1.2//EN" "http://www.netbeans.org/dtds/filesystem-1_2.dtd">
<filesystem>
  <folder name="Menu">
    <folder name="Learn">
      <attr name="position" intvalue="270"/>
      <attr name="displayName" bundlevalue="org.janggi.learn.actions.Bundle#learnMenu"/>
    </folder>
  </folder>
</filesystem>
