<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE filesystem PUBLIC "-//NetBeans//DTD Filesystem 1.2//EN" "http://www.netbeans.org/dtds/filesystem-1_2.dtd">
<filesystem>
  <folder name="Janggi">
    <folder name="BoardSide">
      <file name="org-janggi-coach-analysis-EvaluationBar.instance">
        <attr name="position" intvalue="100"/>
      </file>
    </folder>
  </folder>
</filesystem>
