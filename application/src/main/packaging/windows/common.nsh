; What janggi.exe and the setup program share. The build defines VERSION, FILES and OUTPUT.

; NSIS's own download has only 32-bit stubs. Those run on any Windows, but not under a 64-bit-only Wine.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif

OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true

!searchparse "v${VERSION}-" "v" VERSION_NUMBERS "-"
VIProductVersion "${VERSION_NUMBERS}.0"
VIAddVersionKey /LANG=0 ProductName "Janggi"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Janggi project"

!include LogicLib.nsh
!include FileFunc.nsh
