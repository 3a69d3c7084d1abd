// swift-format-ignore-file: IdentifiersMustBeASCII

import DecantDisplay
import Foundation

extension Bird {
  public var displayName: String { 中文名.displayText ?? "Bird" }
  public var subtitle: String? { 英文名.displayText }
  public var imageNames: [String?] { [圖片網址.displayText, 英文名.displayText] }
  public var soundNames: [String?] { [錄音網址.displayText, 英文名.displayText] }
  public var searchText: SearchText { SearchText(title: displayName, subtitle, 別名, 科名, 攝影者, 錄音者) }
}
